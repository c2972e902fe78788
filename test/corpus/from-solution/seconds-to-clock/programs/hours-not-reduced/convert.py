# seconds converter
seconds = int(input("Please enter the seconds: "))

days = seconds // 86400
hours = seconds // 3600
minutes = seconds % 3600 // 60
left = seconds % 60

print(days, "days", hours, "hours", minutes, "minutes", left, "seconds")
