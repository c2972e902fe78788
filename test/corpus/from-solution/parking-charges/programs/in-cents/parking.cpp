#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

int cents(double hours)
{
    int c = 200;
    if (hours > 3.0)
        c += 50 * (int)ceil(hours - 3.0);
    return c < 1000 ? c : 1000;
}

int main()
{
    vector<double> v(3);
    for (double &x : v)
    {
        cout << "Please enter the next car's hours: ";
        cin >> x;
    }
    int money = 0;
    double time = 0;
    printf("No.   Hours   Owed\n");
    for (int i = 0; i < 3; i++)
    {
        printf("%d.    %5.1f   $%.2f\n", i + 1, v[i], cents(v[i]) / 100.0);
        money += cents(v[i]);
        time += v[i];
    }
    printf("The garage made $%.2f in total for %.1f hours of parking.\n", money / 100.0, time);
    printf("Average per car: $%.2f\n", money / 300.0);
}
