import random
right = 0
for q in range(5):
    a = random.randint(1, 20)
    b = random.randint(1, 20)
    text = str(a) + random.choice([" + ", " - "]) + str(b)
    if int(input("What's " + text + "? ")) == eval(text):
        right = right + 1
        print("Correct!")
    else:
        print("Wrong! It's", eval(text))
print("Score:", right)
if right == 5:
    print("Excellent")
elif right > 3:
    print("Good job")
else:
    print("Keep practicing")
