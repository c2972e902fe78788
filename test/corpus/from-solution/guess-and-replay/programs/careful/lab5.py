import random

def get_guess():
    while True:
        text = input("Please type a guess (1-100): ")
        if text.isdigit() and 1 <= int(text) <= 100:
            return int(text)
        print("That is not a valid guess.")

def main():
    games = 0
    best = None
    while True:
        number = random.choice(range(1, 101))
        history = []
        while number not in history:
            guess = get_guess()
            history.append(guess)
            diff = guess - number
            if diff > 5:
                print("Too high, try again.")
            elif diff > 0:
                print("Too high, but close! Try again.")
            elif diff < -5:
                print("Too low, try again.")
            elif diff < 0:
                print("Too low, but close! Try again.")
        print("Thats it! You guessed my number in", len(history), "guesses")
        games = games + 1
        if best is None or len(history) < best:
            best = len(history)
        answer = input("Keep playing? y or n: ")
        while answer not in ("y", "n"):
            answer = input("Please enter y or n: ")
        if answer == "n":
            break
    print("You played", games, "games")
    print("Your best score was", best)

main()
