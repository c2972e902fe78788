import random
score = {"won":0, "lost":0, "draw":0}
while 1:
    comp = random.choice(["rock","paper","scissors"])
    user = input("\nRock, paper or scissors? (r/p/s, q to stop) ").strip().lower()
    if user == "q": break
    if user not in ["r","p","s"]:
        print("Thats not a valid play. Check your spelling!")
        continue
    print("Computer chose", comp)
    if user == comp[0]:
        print(f"Both players selected {comp}. Draw!"); score["draw"] += 1
    elif user == "r":
        if comp == "scissors":
            print("Rock smashes scissors! You win!"); score["won"] += 1
        else:
            print("Paper covers rock! You lose."); score["lost"] += 1
    elif user == "p":
        if comp == "rock":
            print("Paper covers rock! You win!"); score["won"] += 1
        else:
            print("Scissors cuts paper! You lose."); score["lost"] += 1
    else:
        if comp == "paper":
            print("Scissors cuts paper! You win!"); score["won"] += 1
        else:
            print("Rock smashes scissors! You lose."); score["lost"] += 1
print("\nRESULTS")
for k in score:
    print(" ", k, "-", score[k])
