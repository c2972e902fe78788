import random

words = ["banana", "pencil", "guitar", "window", "orange", "rocket"]
pts = 0
got = 0
for r in range(1, 4):
    w = words[random.randint(0, 5)]
    hidden = w
    for v in "aeiou":
        hidden = hidden.replace(v, "_")
    print("\nROUND", r)
    print(hidden)
    if input("What is the word? ").lower() == w:
        print("Correct! +3 points")
        pts += 3
        got += 1
    elif input("Incorrect, one more try: ").lower() == w:
        print("Correct! +1 point")
        pts += 1
        got += 1
    else:
        print("Incorrect again. It was '" + w + "'")
    print("You have", pts, "points")
print("\nYou solved", got, "of 3 words for", pts, "points")
