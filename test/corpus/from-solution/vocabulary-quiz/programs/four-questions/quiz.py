import random
e = ["dog", "cat", "house", "book", "water", "milk", "sun", "moon", "table", "cheese"]
s = ["perro", "gato", "casa", "libro", "agua", "leche", "sol", "luna", "mesa", "queso"]
print("Spanish quiz")
score = 0
missed = []
for q in range(1, 5):
    i = random.randrange(len(e))
    word = e.pop(i)
    right = s.pop(i)
    ans = input("Translate " + word + ": ").lower()
    if ans == right:
        print("Correct!")
        score += 1
    else:
        print("Wrong. The answer is " + right + ".")
        missed.append(ans)
print("Score:", score, "out of 5")
if missed:
    print("Missed words:", ", ".join(missed))
else:
    print("No missed words.")
