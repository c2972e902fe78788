import random

praise = ["Very good!", "Excellent!", "Nice work!", "Keep up the good work!"]
again = ["No. Please try again.", "Wrong. Try once more.", "Don't give up!", "No. Keep trying."]
print("Addition practice")
n = int(input("How many cards? "))
first = 0
wrong = 0
for card in range(n):
    tries = 0
    while True:
        a = random.randint(1, 9)
        b = random.randint(1, 9)
        ans = int(input("What is " + str(a) + " + " + str(b) + "? "))
        tries += 1
        if ans == a + b:
            print(random.choice(praise))
            break
        print(random.choice(again))
        wrong += 1
    if tries == 1:
        first += 1
print("First try:", first, "out of", n)
print("Wrong answers:", wrong)
