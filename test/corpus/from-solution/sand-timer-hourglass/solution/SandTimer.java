import java.util.Scanner;

public class SandTimer {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Size of the hourglass (1-9): ");
        int size = in.nextInt();
        System.out.print("Symbol to draw with: ");
        char symbol = in.next().charAt(0);

        System.out.println();
        for (int count = size; count >= 1; count--) {
            printRow(size, count, symbol);
        }
        for (int count = 2; count <= size; count++) {
            printRow(size, count, symbol);
        }
        System.out.println();
        System.out.println("Time is up!");
    }

    private static void printRow(int size, int count, char symbol) {
        for (int i = count; i < size; i++) {
            System.out.print(' ');
        }
        for (int i = 1; i < count; i++) {
            System.out.print(symbol + " ");
        }
        System.out.println(symbol);
    }
}
