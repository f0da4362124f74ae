predictions = w * hours + b

for mark in predictions:
    print("Predicted mark:", mark)
