import math


def cents(x):
    return math.floor(x * 100 + 0.5000001) / 100


amount = float(input("Enter the loan amount: $"))
while amount < 100:
    print("Error: the amount must be at least 100")
    amount = float(input("Enter the loan amount: $"))

rate = float(input("Enter the annual rate in percent: "))
while not 0 <= rate <= 30:
    print("Error: the rate must be between 0 and 30")
    rate = float(input("Enter the annual rate in percent: "))

months = int(input("Enter the number of months: "))
while not 2 <= months <= 24:
    print("Error: months must be between 2 and 24")
    months = int(input("Enter the number of months: "))

r = rate / 1200
payment = cents(amount * r / (1 - (1 + r) ** -months) if r > 0 else amount / months)
print(f"Your monthly payment is ${payment:.2f}")
print("Month\tPayment\tInterest\tPrincipal\tBalance")

payments = []
interests = []
balance = amount
for m in range(1, months + 1):
    interest = cents(balance * r)
    if m == months:
        payment = cents(balance + interest)
    principal = cents(payment - interest)
    balance = cents(balance - principal)
    payments.append(payment)
    interests.append(interest)
    print(f"{m}\t{payment:.2f}\t{interest:.2f}\t{principal:.2f}\t{balance:.2f}")

print(f"Total amount paid: ${sum(payments):.2f}")
print(f"Total interest paid: ${sum(interests):.2f}")
