def square(n):
    for i in range(n):
        for j in range(n):
            print('*', end=' ')
        print('')

def rectangle(cols, rows):
    for i in range(1, rows+1):
        for j in range(1, cols+1):
            if i == 1 or i == rows:
                print('*', end=' ')
            elif j == 1 or j == cols:
                print('*', end=' ')
            else:
                print(' ', end=' ')
        print('')

def triangle(n):
    for i in range(n):
        for j in range(i+1):
            print('*', end=' ')
        print('')

count = 0
running = True
while running:
    print('''
What do you want to make?
  1 - filled square
  2 - outline rectangle
  3 - triangle
  4 - im done
''')
    x = int(input('Type a number: '))
    if x == 1:
        square(int(input('Side length: ')))
        count += 1
    elif x == 2:
        a = int(input('Number of colums: '))
        b = int(input('Number of rows: '))
        rectangle(a, b)
        count += 1
    elif x == 3:
        triangle(int(input('Number of rows: ')))
        count += 1
    elif x == 4:
        running = False
    else:
        print(x, 'is not an option')

print('You made', count, 'shapes. Bye!')
