import java.util.Scanner;
public class Library {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] t = {"", "Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"};
        boolean[] out = new boolean[5];
        int c, b;
        do {
            System.out.print("\n1) List\n2) Borrow\n3) Return\n4) Fine\n5) Quit\nChoice: ");
            c = in.nextInt();
            switch (c) {
                case 1:
                    for (b = 1; b < 5; b++) System.out.println(b + ". " + t[b] + " - " + (out[b] ? "On loan" : "Available"));
                    break;
                case 2:
                    System.out.print("Book number: ");
                    b = in.nextInt();
                    System.out.println(out[b] ? "That book is already on loan." : "You borrowed " + t[b] + ".");
                    out[b] = true;
                    break;
                case 3:
                    System.out.print("Book number: ");
                    b = in.nextInt();
                    System.out.println(out[b] ? "You returned " + t[b] + "." : "That book is not on loan.");
                    out[b] = false;
                    break;
                case 4:
                    System.out.print("Days late: ");
                    int d = in.nextInt();
                    double f = 0;
                    for (int i = 1; i <= d; i++) f += i < 7 ? 0.25 : 0.5;
                    System.out.printf("The fine is $%.2f.%n", Math.min(f, 10));
                    break;
                case 5: System.out.println("Goodbye."); break;
                default: System.out.println("Invalid choice.");
            }
        } while (c != 5);
    }
}
