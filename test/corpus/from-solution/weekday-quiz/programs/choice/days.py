import random
week = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
print("DAY OF THE WEEK QUIZ")
for i, d in enumerate(week):
    print(i, "=", d)
score = 0
for q in range(1, 6):
    today = random.choice(week)
    n = random.randint(2, 20)
    print(f"\nQuestion {q}: If today is {today}, what day will it be {n} days from now?")
    guess = int(input("Your answer: "))
    key = (week.index(today) + n) % 7
    if guess == key:
        score += 1
        print("That's right!")
    else:
        print("Nope, the answer was", week[key])
print(f"\nScore: {score}/5")
print(f"Percent: {score / 5 * 100:.1f}%")
print("You pass!" if score >= 3 else "Keep practicing!")
