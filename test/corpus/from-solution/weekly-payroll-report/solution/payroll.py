def read_hours():
    while True:
        hours = int(input("Hours worked: "))
        if 0 <= hours <= 60:
            return hours
        print("Hours must be from 0 to 60.")


print("Weekly Payroll")
rows = []
for i in range(int(input("Number of employees: "))):
    name = input(f"Name of employee {i + 1}: ")
    hours = read_hours()
    rate = float(input("Hourly rate: "))
    rows.append((name, hours, rate * (min(hours, 40) + 1.5 * max(hours - 40, 0))))

print()
print(f"{'Name':<12}{'Hours':>5}{'Gross':>10}{'Tax':>10}{'Net':>10}")
for name, hours, gross in rows:
    print(f"{name:<12}{hours:>5}{gross:>10.2f}{gross * 0.2:>10.2f}{gross * 0.8:>10.2f}")
total = sum(gross for _, _, gross in rows)
print()
print(f"Total gross pay: ${total:.2f}")
print(f"Total net pay: ${total * 0.8:.2f}")
print("Employees with overtime:", sum(hours > 40 for _, hours, _ in rows))
