import random
PRAISE = ["Correct, great!", "Correct, super!", "Correct, well done!", "Correct, awesome!", "Correct, nice!"]

def question(i):
    start = random.randrange(1, 6)
    step = random.choice([2, 3, 4])
    seq = list(range(start, start + 4 * step, step))
    print(seq[:3])
    if int(input("Next? ")) == seq[3]:
        print(PRAISE[i])
        return 2
    print("Hmm, no. The difference is", step)
    if int(input("Second chance: ")) == seq[3]:
        print(PRAISE[i])
        return 1
    print("The correct answer is", seq[3])
    return 0

score = 0
for i in range(5):
    score += question(i)
    print()
if score < 4:
    print("You need to practice more.")
else:
    print("You passed!")
print("Your score was", score)
