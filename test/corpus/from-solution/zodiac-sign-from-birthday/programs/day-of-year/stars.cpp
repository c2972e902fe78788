#include <iostream>
#include <string>
using namespace std;

int main()
{
    int len[12] = {31,29,31,30,31,30,31,31,30,31,30,31};
    int ends[13] = {19,49,80,110,141,172,204,235,266,296,326,356,366};
    string names[13] = {"Capricorn","Aquarius","Pisces","Aries","Taurus","Gemini","Cancer",
        "Leo","Virgo","Libra","Scorpio","Sagittarius","Capricorn"};
    int month, day;
    cout << "Month of birth? ";
    cin >> month;
    cout << "Day of birth? ";
    cin >> day;
    if (month >= 1 && month <= 12 && day >= 1 && day <= len[month-1])
    {
        int n = day;
        for (int i = 0; i < month - 1; i++) n += len[i];
        cout << "day of year: " << n << endl;
        int k = 0;
        while (n > ends[k]) k++;
        cout << names[k] << " is your star sign" << endl;
    }
    else
    {
        cout << "Nobody was born on that day, check your numbers" << endl;
    }
    return 0;
}
