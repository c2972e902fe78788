#include <stdio.h>

int main(void)
{
    long total;

    printf("Time Converter\n");
    printf("Enter the number of seconds: ");
    if (scanf("%ld", &total) != 1)
        return 1;

    printf("%ld seconds is:\n", total);
    printf("Days: %ld\n", total / 86400);
    printf("Hours: %ld\n", total % 86400 / 3600);
    printf("Minutes: %ld\n", total % 3600 / 60);
    printf("Seconds: %ld\n", total % 60);
    return 0;
}
