#include <iostream>
#include <iomanip>
#include <string>
using namespace std;
int main() {
    string names[50], titles[] = {"", "ADD", "LOOK UP", "CHANGE", "DELETE", "LIST", "QUIT"}, who;
    int nums[50], size = 0, m;
    while (true) {
        cout << "********************\n";
        for (int i = 1; i <= 6; i++) cout << i << ". " << titles[i] << endl;
        cout << "********************\nEnter 1-6: ";
        cin >> m;
        if (m < 1 || m > 6) { cout << "Unknown command!" << endl; continue; }
        if (m == 6) break;
        cout << "-- " << titles[m] << " --" << endl;
        if (m == 5) {
            if (size == 0) { cout << "No records yet." << endl; continue; }
            for (int i = 0; i < size; i++) cout << left << setw(10) << names[i] << "x" << nums[i] << endl;
            cout << size << " record(s)" << endl;
            continue;
        }
        cout << "Name: ";
        cin >> who;
        int f = -1;
        for (int i = 0; i < size; i++) if (names[i] == who) f = i;
        if (m == 1 && f == -1) {
            cout << "Extension: ";
            cin >> nums[size];
            names[size++] = who;
            cout << "Record created." << endl;
        } else if (m == 1) cout << "Record exists!" << endl;
        else if (f == -1) cout << "No matching record!" << endl;
        else if (m == 2) cout << who << " x" << nums[f] << endl;
        else if (m == 3) { cout << "Extension: "; cin >> nums[f]; cout << "Record updated." << endl; }
        else {
            size--;
            for (int i = f; i < size; i++) { names[i] = names[i + 1]; nums[i] = nums[i + 1]; }
            cout << "Record erased." << endl;
        }
    }
    cout << "Program ended." << endl;
}
