num = int(input("Enter the number of employees: "))
table = ""
gross_total = 0
net_total = 0
ot = 0
for i in range(num):
    name = input("Enter the employee's name: ")
    hrs = int(input("Enter the hours worked: "))
    while hrs < 0 or hrs > 60:
        print("Invalid hours!")
        hrs = int(input("Enter the hours worked: "))
    rate = float(input("Enter the hourly rate: "))
    if hrs > 40:
        gross = hrs * rate * 1.5
        ot = ot + 1
    else:
        gross = hrs * rate
    tax = gross * 0.2
    net = gross - tax
    gross_total += gross
    net_total += net
    table += f"{name:10}{hrs:6}{gross:10.2f}{tax:10.2f}{net:10.2f}\n"
print("Name       Hours     Gross       Tax       Net")
print(table)
print(f"The total gross pay is ${gross_total:.2f}")
print(f"The total net pay is ${net_total:.2f}")
print(f"{ot} employee(s) worked overtime")
