print("Weekly Payroll")
n = int(input("How many employees? "))
while n < 1 or n > 6:
    print("Invalid number.")
    n = int(input("How many employees? "))

people = []
for i in range(n):
    name = input("Name: ")
    hours = int(input("Hours worked: "))
    while hours < 0 or hours > 80:
        print("Invalid hours.")
        hours = int(input("Hours worked: "))
    rate = float(input("Hourly rate: "))
    people.append([name, hours, rate])

th = 0
tr = 0
to = 0
count = 0
print("Employee   Hours    Rate   Regular  Overtime     Gross")
for name, hours, rate in people:
    if hours > 40:
        reg = 40 * rate
        over = (hours - 40) * rate * 1.5
        count += 1
    else:
        reg = hours * rate
        over = 0
    print(f"{name:<10} {hours:5} {rate:7.2f} {reg:9.2f} {over:9.2f} {reg + over:9.2f}")
    th += hours
    tr += reg
    to += over
print(f"Total      {th:5}         {tr:9.2f} {to:9.2f} {tr + to:9.2f}")
print("Employees with overtime:", count)
