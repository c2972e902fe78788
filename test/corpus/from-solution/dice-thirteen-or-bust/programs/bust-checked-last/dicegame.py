import random

d1 = random.randint(1, 6)
d2 = random.randint(1, 6)
player = d1 + d2
print(f"You rolled {d1} and {d2}, that makes {player}")

while player < 13:
    again = input("Roll one more? (y/n): ")
    if again == "y":
        d = random.randint(1, 6)
        player += d
        print(f"You rolled {d}, that makes {player}")
    else:
        break

if player > 13:
    print("You bust. Computer wins.")
else:
    computer = 0
    while computer < 10:
        d = random.randint(1, 6)
        computer += d
        print(f"Computer rolled {d}")
    print(f"Computer has {computer}")

    if computer > player:
        print("Computer wins.")
    elif computer > 13:
        print("Computer busts. You win!")
    elif computer == player:
        print("Tie.")
    else:
        print("You win!")
