import random
you = 4
comp = 4
rounds = 0
while you > 0 and comp > 0:
    c = input("Heads, tails or quit (H/T/Q)? ").lower()
    if c == "q":
        break
    elif c != "h" and c != "t":
        print("Invalid choice.")
    else:
        rounds += 1
        coin = random.choice(["heads", "tails"])
        print("The coin shows " + coin + ".")
        if coin[0] == c:
            print("You win a penny.")
            you += 1; comp -= 1
        else:
            print("You lose a penny.")
            you -= 1; comp += 1
        print("You:", you, "Computer:", comp)
print("Rounds played:", rounds)
if you > comp: print("You win the game.")
elif you < comp: print("The computer wins the game.")
else: print("The game is a draw.")
