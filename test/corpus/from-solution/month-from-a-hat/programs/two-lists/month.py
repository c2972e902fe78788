import random
names = ['January','February','March','April','May','June','July','August','September','October','November','December']
days = [31,28,31,30,31,30,31,31,30,31,30,31]

num = random.randrange(1, 12)
print('Random number:', num)
print('Month:', names[num-1])
print('Days:', days[num-1])
