import random
chain = [random.choice(["apple", "tiger", "egg", "rabbit"])]
print("Starting word:", chain[0])
score = {1: 0, 2: 0}
outs = {1: 0, 2: 0}
turn = 1
while max(outs.values()) < 3:
    letter = chain[-1][-1]
    w = input(f"Player {turn} (letter '{letter}'): ")
    if not w.startswith(letter):
        outs[turn] += 1
        print(f"That doesn't start with '{letter}'. Strike {outs[turn]}!")
    elif w in chain:
        outs[turn] += 1
        print(f"No repeats allowed. Strike {outs[turn]}!")
    else:
        chain.append(w)
        score[turn] += len(w)
        print("Good one! Your score is", score[turn])
        print(" -> ".join(chain))
    turn = 3 - turn
print(f"Final score: Player 1 {score[1]}, Player 2 {score[2]}")
if score[1] > score[2]:
    print("Player 1 is the winner")
elif score[2] > score[1]:
    print("Player 2 is the winner")
else:
    print("Tie game")
