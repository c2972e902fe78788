#include <stdio.h>
#define DAY 84600
#define HOUR 3600
#define MIN 60

int main()
{
    int input, rest;
    printf("Enter time in seconds: ");
    scanf("%d", &input);
    rest = input % DAY;
    printf("%d day(s), %02d:%02d:%02d\n", input / DAY, rest / HOUR, rest % HOUR / MIN, rest % MIN);
    return 0;
}
