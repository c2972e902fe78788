import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] names = new String[100];
        boolean[] done = new boolean[100];
        int size = 0;
        while (true) {
            System.out.println("What would you like to do?");
            System.out.println("1 - add, 2 - list, 3 - complete, 4 - remove, 5 - quit");
            int c = Integer.parseInt(input.nextLine());
            if (c == 5) break;
            if (c == 1) {
                System.out.println("Type the task:");
                names[size] = input.nextLine();
                done[size++] = false;
                System.out.println("It was added as number " + size + ".");
            } else if (c == 2 && size == 0) {
                System.out.println("Your list is empty.");
            } else if (c == 2) {
                System.out.printf("%-4s%-42s%s%n", "#", "Task", "Done?");
                for (int i = 0; i < size; i++) System.out.printf("%-4d%-42s%s%n", i + 1, names[i], done[i] ? "yes" : "no");
            } else if (c == 3 || c == 4) {
                System.out.println("Which number?");
                int k = Integer.parseInt(input.nextLine());
                if (k < 1 || k > size) {
                    System.out.println("That number is not on the list.");
                } else if (c == 3) {
                    done[k - 1] = true;
                    System.out.println("It is checked off.");
                } else {
                    for (int i = k; i < size; i++) { names[i - 1] = names[i]; done[i - 1] = done[i]; }
                    size--;
                    System.out.println("It was removed.");
                }
            } else {
                System.out.println("That is not a valid choice.");
            }
        }
        System.out.println("Have a productive day, bye!");
    }
}
