from random import choice
FACES = [1, 2, 3, 4, 5, 6]

def get_stake(most):
    while True:
        s = int(input(f"Stake (1-{most}, or 0 to cash out): "))
        if 0 <= s <= most:
            return s
        print("Sorry, that is not a valid stake.")

def kind(total):
    if total < 7:
        return "under"
    if total > 7:
        return "over"
    return "seven"

def main():
    chips, done = 50, 0
    while chips:
        print(f"--- Round {done + 1} ---")
        print(f"You are holding {chips} chips")
        stake = get_stake(chips)
        if not stake:
            break
        call = input("What is your call? [u/o/s] ").lower()
        dice = [choice(FACES) for _ in range(2)]
        print(f"You rolled {dice}, which makes {sum(dice)}.")
        print(f"That's {kind(sum(dice))}!")
        if kind(sum(dice))[0] == call:
            gain = stake * (4 if call == "s" else 1)
            chips += gain
            print(f"You win {gain} chips :)")
        else:
            chips -= stake
            print(f"You lose {stake} chips :(")
        done += 1
    else:
        print("You ran out of chips.")
    print(f"Rounds completed: {done}")
    print(f"Chips remaining: {chips}")

main()
