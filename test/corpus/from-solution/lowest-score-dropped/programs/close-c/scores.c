#include <stdio.h>

int main(void)
{
    int s[5], i, sum = 0, low;
    float avg;
    char grade;

    printf("Test Average Calculator\n");
    for (i = 0; i < 5; i++) {
        printf("Enter score %d: ", i + 1);
        scanf("%d", &s[i]);
        while (s[i] < 0 || s[i] > 100) {
            printf("Invalid score. It must be from 0 to 100.\n");
            printf("Enter score %d: ", i + 1);
            scanf("%d", &s[i]);
        }
    }
    low = s[0];
    for (i = 0; i < 5; i++) {
        sum += s[i];
        if (s[i] < low) low = s[i];
    }
    avg = (sum - low) / 4.0;
    if (avg >= 90) grade = 'A';
    else if (avg >= 80) grade = 'B';
    else if (avg >= 70) grade = 'C';
    else if (avg >= 60) grade = 'D';
    else grade = 'F';
    printf("Lowest score dropped: %d\n", low);
    printf("Average: %.2f\n", avg);
    printf("Letter grade: %c\n", grade);
    return 0;
}
