import java.util.Scanner;
public class MinIndex {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[8];
        System.out.print("Enter eight integers: ");
        for (int i = 0; i < 8; i++) a[i] = in.nextInt();
        int min = a[0], index = 0;
        for (int i = 0; i < 8; i++) {
            if (a[i] <= min) { min = a[i]; index = i; }
        }
        System.out.println(index);
    }
}
