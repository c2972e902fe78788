#include <stdio.h>

int main(void) {
    int n, m[4][5], i, j, k, b = 0;
    double d[4], s[4], t = 0;
    printf("dives: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        printf("difficulty %d: ", i + 1);
        scanf("%lf", &d[i]);
        printf("marks %d: ", i + 1);
        for (j = 0; j < 5; j++) scanf("%d", &m[i][j]);
    }
    for (i = 0; i < n; i++) {
        for (k = 0; k < 4; k++)
            for (j = 0; j < 4; j++)
                if (m[i][j] > m[i][j + 1]) { int x = m[i][j]; m[i][j] = m[i][j + 1]; m[i][j + 1] = x; }
        s[i] = d[i] * (m[i][1] + m[i][2] + m[i][3]);
        t += s[i];
        if (s[i] > s[b] + 0.0001) b = i;
        printf("dive=%d min=%d max=%d score=%f\n", i + 1, m[i][0], m[i][4], s[i]);
    }
    printf("total=%f avg=%f best=%d\n", t, t / n, b + 1);
    return 0;
}
