print("Welcome to the walking report!")
goal = int(input("How many steps do you aim for each day? "))
while True:
    n = int(input("How many days did you track? "))
    if n >= 1 and n <= 7:
        break
    print("Sorry it has to be between 1 and 7")
log = []
for i in range(n):
    log.append(int(input("How many steps did you take on day " + str(i + 1) + "? ")))
print("\nHere is your report:")
wins = 0
for i in range(n):
    print(f"Day {i + 1}: {log[i]:,} steps", "*" * (log[i] // 1000))
    if log[i] >= goal:
        wins += 1
print(f"You walked {sum(log):,} steps in total, an average of {sum(log) / n:,.1f} per day.")
print(f"Your best day was day {log.index(max(log)) + 1} with {max(log):,} steps.")
print(f"You reached your goal on {wins} out of {n} days.")
print("Keep on walking!")
