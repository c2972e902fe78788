#include <stdio.h>

int main(void)
{
    double x, y;
    char op, again;

    printf("Simple Calculator\n");
    do {
        printf("Enter first number: ");
        scanf("%lf", &x);
        printf("Enter operator (+ - * /): ");
        scanf(" %c", &op);
        printf("Enter second number: ");
        scanf("%lf", &y);
        switch (op) {
        case '+': printf("Result: %.2f\n", x + y); break;
        case '-': printf("Result: %.2f\n", x - y); break;
        case '*': printf("Result: %.2f\n", x * y); break;
        case '/':
            if (y == 0)
                printf("Error: Cannot divide by zero!\n");
            else
                printf("Result: %.2f\n", x / y);
            break;
        }
        printf("Another calculation? (y/n): ");
        scanf(" %c", &again);
    } while (again == 'y');
    printf("Goodbye.\n");
    return 0;
}
