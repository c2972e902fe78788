#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int n, p;
    int s1=0,s2=0,s3=0,s4=0,s5=0;
    cout << "How many rows? "; cin >> n;
    while(n<1||n>12){ cout << "Rows must be 1 to 12!\nHow many rows? "; cin >> n; }
    cout << "How many powers? "; cin >> p;
    while(p<2||p>5){ cout << "Powers must be 2 to 5!\nHow many powers? "; cin >> p; }
    cout << left << setw(10) << "Base" << setw(10) << "2nd";
    if(p>=3) cout << setw(10) << "3rd";
    if(p>=4) cout << setw(10) << "4th";
    if(p>=5) cout << setw(10) << "5th";
    cout << endl;
    for(int i=1;i<=n;i++)
    {
        cout << setw(10) << i << setw(10) << i*i;
        if(p>=3) cout << setw(10) << i*i*i;
        if(p>=4) cout << setw(10) << i*i*i*i;
        if(p>=5) cout << setw(10) << i*i*i*i*i;
        cout << endl;
        s1+=i; s2+=i*i; s3+=i*i*i; s4+=i*i*i*i; s5+=i*i*i*i*i;
    }
    cout << "\nColumn totals:\n";
    cout << setw(10) << s1 << setw(10) << s2;
    if(p>=3) cout << setw(10) << s3;
    if(p>=4) cout << setw(10) << s4;
    if(p>=5) cout << setw(10) << s5;
    cout << endl;
    return 0;
}
