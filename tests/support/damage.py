from hypothesis import strategies as st


@st.composite
def damaged(draw, data):
    """The bytes, with a few stretches overwritten, cut out or added."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        new = draw(st.binary(max_size=4))
        data = data[:at] + new + data[at + draw(st.sampled_from([len(new), len(new), 0, 20])) :]
    return data
