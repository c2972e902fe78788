import java.util.*;

public class Lab7 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        System.out.print("How many numbers? ");
        int size = scan.nextInt();
        int[] arr = new int[size];
        System.out.print("The array: ");
        for (int i = 0; i < size; i++) {
            arr[i] = 1 + rand.nextInt(30);
            System.out.print(arr[i] + " ");
        }
        System.out.println();

        System.out.print("Value to search for (0 to stop): ");
        int key = scan.nextInt();
        while (key != 0) {
            int i = 0;
            while (i < size && arr[i] != key)
                i++;
            if (i < size)
                System.out.println(key + " was found at index " + i + ".");
            else
                System.out.println(key + " was not found.");
            System.out.print("Value to search for (0 to stop): ");
            key = scan.nextInt();
        }
        Arrays.sort(arr);
        System.out.println("Largest: " + arr[size - 1]);
        System.out.println("Smallest: " + arr[0]);
        System.out.println("Goodbye!");
    }
}
