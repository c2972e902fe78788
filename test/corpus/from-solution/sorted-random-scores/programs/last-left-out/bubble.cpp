#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

void bubbleSort(int a[], int size) {
    bool swapped = true;
    while (swapped) {
        swapped = false;
        for (int i = 1; i < size - 1; i++) {
            if (a[i-1] > a[i]) {
                int hold = a[i];
                a[i] = a[i-1];
                a[i-1] = hold;
                swapped = true;
            }
        }
    }
}

int main() {
    int a[20], size, top, total = 0;
    srand(time(nullptr));
    cout << "How many scores? ";
    cin >> size;
    while (size < 2 || size > 20) {
        cout << "Only 2 to 20 please.\nHow many scores? ";
        cin >> size;
    }
    cout << "Top mark? ";
    cin >> top;
    cout << "Original: ";
    for (int i = 0; i < size; i++) {
        a[i] = rand() % top + 1;
        total += a[i];
        cout << a[i] << " ";
    }
    bubbleSort(a, size);
    cout << "\nSorted: ";
    for (int i = 0; i < size; i++) cout << a[i] << " ";
    cout << "\nLowest: " << a[0] << "\nHighest: " << a[size-1] << endl;
    cout << fixed << setprecision(2) << "Mean: " << double(total) / size << endl;
    if (size % 2 == 0) cout << "Median: " << (a[size/2-1] + a[size/2]) / 2.0 << endl;
    else cout << "Median: " << a[size/2] << endl;
}
