import random

names = ["scissors", "rock", "paper"]
you = 0
comp = 0
print("Welcome! First to three wins takes the match.")
while you < 3 and comp < 3:
    u = int(input("Enter scissors (0), rock (1), or paper (2): "))
    if u not in [0, 1, 2]:
        print("Invalid choice!")
        continue
    c = random.randint(0, 2)
    print("The computer is " + names[c] + ". You are " + names[u] + ".")
    if u == c:
        print("It's a draw.")
    elif u - c == 1 or u - c == -2:
        print("You won!")
        you += 1
    else:
        print("You lost!")
        comp += 1
    print("Score: You", you, "Computer", comp)
if you == 3:
    print("You won the match!")
else:
    print("The computer won the match!")
