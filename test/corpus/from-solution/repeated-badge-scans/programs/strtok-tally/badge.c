#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main()
{
    char buf[200];
    int freq[100] = {0};
    int total = 0, dups = 0, i;
    printf("Input the badges : ");
    fgets(buf, sizeof buf, stdin);
    printf("After removing repeats : ");
    char *p = strtok(buf, " \n");
    while (p != NULL) {
        int x = atoi(p);
        if (freq[x] == 0) printf("%d ", x);
        else dups = 1;
        freq[x]++;
        total++;
        p = strtok(NULL, " \n");
    }
    printf("\nTotal scans : %d\n", total);
    if (dups == 0)
        printf("No duplicate badges\n");
    else {
        printf("Badge\tTimes\n");
        for (i = 0; i < 100; i++)
            if (freq[i] > 1) printf("%d\t%d\n", i, freq[i]);
    }
    return 0;
}
