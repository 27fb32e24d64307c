"""Programs for the `exercise` fixture, and files that give it a known mistake."""

RIGHT = "print(eval('+'.join(input().split())))"
ABSOLUTE = "print(sum(abs(int(word)) for word in input().split()))"
SIGNS = {
    "cases/negative.in": "5 8 -3 9 4\n",
    "wrong/signs.py": f'"""Signs are lost."""\n{ABSOLUTE}',
    "validate.py": "def validate(text):\n    assert len(text.split()) >= 2",
}
