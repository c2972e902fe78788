days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
temps = []
for d in days:
    temps.append(int(input("How warm was it on " + d + "? ")))
avg = sum(temps) / len(temps)
print()
print("The average temperature was", round(avg, 1), "degrees.")
print("The hottest day was", days[temps.index(max(temps))], "at", max(temps), "degrees.")
print("The coldest day was", days[temps.index(min(temps))], "at", min(temps), "degrees.")
print(len([t for t in temps if t > avg]), "days were warmer than average.")
