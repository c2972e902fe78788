import random
questions = []
for i in range(5):
    first = random.randint(1, 5)
    step = random.randint(2, 4)
    questions.append((first, step))
score = 0
for first, step in questions:
    text = str(first) + ", " + str(first + step) + ", " + str(first + step + step)
    right = first + step * 3
    guess = int(input(text + ", ? "))
    tries = 1
    if guess != right:
        print("wrong, the step is " + str(step))
        guess = int(input(text + ", ? "))
        tries = 2
    if guess == right:
        print("correct")
        score = score + 3 - tries
    else:
        print("wrong, the answer is " + str(right))
print("quiz over")
print("score: " + str(score))
if score >= 4:
    print("you passed")
else:
    print("you need more practice")
