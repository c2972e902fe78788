#include <iostream>
using namespace std;
int counter = 0;
void moveDisks(int n, char from, char to, char temp)
{
    if (n == 1)
        cout << "Move disk 1 from " << from << " to " << to << endl;
    else
    {
        moveDisks(n - 1, from, temp, to);
        cout << "Move disk " << n << " from " << from << " to " << temp << endl;
        counter++;
        moveDisks(n - 1, temp, to, from);
    }
}
int main()
{
    int n; char t;
    cout << "How many disks: ";
    cin >> n;
    if (n < 1) { cout << "Invalid!" << endl; return 0; }
    cout << "To which peg: ";
    cin >> t;
    moveDisks(n, 'A', t, t == 'C' ? 'B' : 'C');
    cout << "Total: " << counter << endl;
}
