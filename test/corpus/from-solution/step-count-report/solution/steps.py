goal = int(input("Daily goal: "))
days = int(input("Number of days: "))
while not 1 <= days <= 7:
    print("Enter 1 to 7.")
    days = int(input("Number of days: "))
steps = [int(input(f"Steps on day {d}: ")) for d in range(1, days + 1)]
for d, s in enumerate(steps, 1):
    print(f"Day {d} {s:6} {'*' * (s // 1000)}")
print("Total:", sum(steps))
print(f"Average: {sum(steps) / days:.1f}")
print("Best day:", steps.index(max(steps)) + 1)
print("Days at goal:", sum(s >= goal for s in steps))
