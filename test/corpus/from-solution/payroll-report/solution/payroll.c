#include <stdio.h>
#include <stdlib.h>

#define MAX_STAFF 6
#define FULL_WEEK 40

static int read_int(const char *prompt, int low, int high, const char *error)
{
    for (;;) {
        int n;
        printf("%s", prompt);
        if (scanf("%d", &n) != 1) exit(1);
        if (n >= low && n <= high) return n;
        puts(error);
    }
}

int main(void)
{
    char name[MAX_STAFF][32];
    int hours[MAX_STAFF], all_hours = 0, with_overtime = 0;
    double rate[MAX_STAFF], all_regular = 0, all_overtime = 0;
    puts("Weekly Payroll");
    int n = read_int("How many employees? ", 1, MAX_STAFF, "Invalid number.");
    for (int i = 0; i < n; i++) {
        printf("Name: ");
        if (scanf("%31s", name[i]) != 1) return 1;
        hours[i] = read_int("Hours worked: ", 0, 80, "Invalid hours.");
        printf("Hourly rate: ");
        if (scanf("%lf", &rate[i]) != 1) return 1;
    }
    puts("Employee   Hours    Rate   Regular  Overtime     Gross");
    for (int i = 0; i < n; i++) {
        int extra = hours[i] > FULL_WEEK ? hours[i] - FULL_WEEK : 0;
        double regular = (hours[i] - extra) * rate[i], overtime = extra * rate[i] * 1.5;
        printf("%-10s %5d %7.2f %9.2f %9.2f %9.2f\n", name[i], hours[i], rate[i], regular, overtime, regular + overtime);
        all_hours += hours[i];
        all_regular += regular;
        all_overtime += overtime;
        with_overtime += extra > 0;
    }
    printf("%-10s %5d %7s %9.2f %9.2f %9.2f\n", "Total", all_hours, "", all_regular, all_overtime, all_regular + all_overtime);
    printf("Employees with overtime: %d\n", with_overtime);
    return 0;
}
