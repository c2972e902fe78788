#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    string abc = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    string p;
    for (int i = 0; i < 8; i++) {
        if (i < 3) p += abc[rand() % abc.size()];
        else if (i == 3) p += ' ';
        else p += char(48 + rand() % 10);
    }
    cout << "+----------+" << endl;
    cout << "| " << p << " |" << endl;
    cout << "+----------+" << endl;
}
