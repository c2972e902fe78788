#include <iostream>
#include <string>
using namespace std;

int main() {
    // SIGNS[m - 1] is the sign on the first of month m; it lasts through LAST_DAY[m - 1].
    const string SIGNS[12] = {"Capricorn", "Aquarius", "Pisces", "Aries", "Taurus", "Gemini",
                              "Cancer", "Leo", "Virgo", "Libra", "Scorpio", "Sagittarius"};
    const int LAST_DAY[12] = {19, 18, 20, 19, 20, 20, 22, 22, 22, 22, 21, 21};
    const int LENGTH[12] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    int month = 0, day = 0;
    cout << "Zodiac Finder" << endl;
    cout << "Birth month (1-12): ";
    cin >> month;
    cout << "Birth day: ";
    cin >> day;

    if (month < 1 || month > 12 || day < 1 || day > LENGTH[month - 1]) {
        cout << "That is not a valid date." << endl;
        return 0;
    }
    int index = day <= LAST_DAY[month - 1] ? month - 1 : month % 12;
    cout << "Your sign is " << SIGNS[index] << "." << endl;
    return 0;
}
