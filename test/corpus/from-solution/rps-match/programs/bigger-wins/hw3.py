import random

options = ["rock", "paper", "scissors"]
letters = ["r", "p", "s"]
while True:
    goal = int(input("Wins needed: "))
    if goal in [1, 2, 3, 4, 5]:
        break
    print("Not in range!")
me = 0
bot = 0
tie = 0
total = 0
while me < goal and bot < goal:
    total = total + 1
    text = input("Your turn: ").lower()
    if text in options:
        a = options.index(text)
    elif text in letters:
        a = letters.index(text)
    else:
        print("Invalid input!")
        continue
    b = random.randint(0, 2)
    print("The computer picked " + options[b])
    if a > b:
        print("You win the round")
        me = me + 1
    elif a < b:
        print("Computer wins the round")
        bot = bot + 1
    else:
        print("Tie")
        tie = tie + 1
    print("You:", me, "Computer:", bot)
if me == goal:
    print("You win the match!!")
else:
    print("Computer wins the match")
print("Rounds:", total)
print("Ties:", tie)
