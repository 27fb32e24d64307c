from random import Random

import pytest
from compress import decode, encode, encode_number, from_gaps, to_gaps

GAPS = {
    "empty": ([], []),
    "one id": ([7], [7]),
    "from zero": ([0, 1, 5], [0, 1, 4]),
    "large ids": ([70000, 70003, 70004, 70304], [70000, 3, 1, 300]),
}
# Lists of numbers read better in a failed assertion than bytes do.
CODES = {
    0: [128],
    5: [133],
    127: [255],
    128: [1, 128],
    300: [2, 172],
    16383: [127, 255],
    16384: [1, 0, 128],
    70000: [4, 34, 240],
    2**63 - 1: [127] * 8 + [255],
}
ENCODED = {
    "empty": ([], []),
    "only zero": ([0], [128]),
    "small gaps": ([1000, 1001, 1128], [7, 232, 129, 255]),
    "mixed gaps": ([5, 305, 306], [133, 2, 172, 129]),
    "zero digits": ([128, 16512], [1, 128, 1, 0, 128]),
}
NOT_POSTINGS = {
    "falling": [1, 5, 3],
    "repeated": [2, 4, 4],
    "zero twice": [0, 0],
    "negative": [-1, 3],
}


def each(names, examples):
    return pytest.mark.parametrize(names, list(examples.values()), ids=list(examples))


class TestGaps:
    @each("postings, gaps", GAPS)
    def test_to_gaps(self, postings, gaps):
        assert to_gaps(list(postings)) == gaps

    @each("postings, gaps", GAPS)
    def test_from_gaps(self, postings, gaps):
        assert from_gaps(list(gaps)) == postings

    def test_arguments_are_left_unchanged(self):
        postings, gaps = [2, 5, 9], [2, 3, 4]
        to_gaps(postings)
        from_gaps(gaps)
        assert (postings, gaps) == ([2, 5, 9], [2, 3, 4])


class TestNumbers:
    def test_the_result_is_bytes(self):
        assert isinstance(encode_number(5), bytes)

    @pytest.mark.parametrize("number", CODES)
    def test_code(self, number):
        assert list(encode_number(number)) == CODES[number]


class TestPostings:
    @each("postings, code", ENCODED)
    def test_encode(self, postings, code):
        assert list(encode(list(postings))) == code

    @each("postings, code", ENCODED)
    def test_decode(self, postings, code):
        assert decode(bytes(code)) == postings

    def test_encode_gives_bytes_and_leaves_its_argument_unchanged(self):
        postings = [2, 5, 9]
        assert isinstance(encode(postings), bytes)
        assert postings == [2, 5, 9]

    def test_a_common_term_takes_one_byte_an_id(self):
        size = len(encode(list(range(10, 10_001, 10))))
        assert size == 1000

    @pytest.mark.parametrize("bits", [7, 15, 32, 70])
    def test_random_postings_come_back_whole(self, bits):
        rng = Random(bits)
        for size in range(1, 21):
            postings = sorted({rng.getrandbits(bits) for _ in range(size)})
            assert decode(encode(list(postings))) == postings


class TestBadInput:
    def test_a_negative_number_is_refused(self):
        with pytest.raises(ValueError):
            encode_number(-1)

    @each("ids", NOT_POSTINGS)
    def test_to_gaps_refuses(self, ids):
        with pytest.raises(ValueError):
            to_gaps(ids)

    def test_encode_refuses_a_repeated_id(self):
        with pytest.raises(ValueError):
            encode([4, 4])

    @each("code", {"only a start": [127], "after a number": [133, 2], "on a zero": [133, 1, 0]})
    def test_data_cut_short_is_refused(self, code):
        with pytest.raises(ValueError):
            decode(bytes(code))
