import random

states = ["Colorado", "Louisiana", "Massachusetts", "New Mexico", "New York", "Ohio", "Oregon", "Texas"]
cities = ["Denver", "Baton Rouge", "Boston", "Santa Fe", "Albany", "Columbus", "Salem", "Austin"]

print("Welcome to the State Capitals Quiz!")
n = int(input("How many questions (1-8)? "))
while n < 1 or n > 8:
    print("Please enter a number from 1 to 8.")
    n = int(input("How many questions (1-8)? "))

right = 0
for q in range(n):
    i = random.randint(0, len(states) - 1)
    state = states.pop(i)
    city = cities.pop(i)
    guess = input("Question " + str(q + 1) + ": What is the capital of " + state + "? ")
    if guess.upper() == city.upper():
        right = right + 1
        print("Correct!")
    else:
        print("Wrong. The answer is " + city + ".")

print("You got", right, "out of", str(n) + ".")
if right == n:
    print("Perfect score!")
elif right >= n / 2:
    print("You passed.")
else:
    print("Keep studying.")
print("Thanks for playing!")
