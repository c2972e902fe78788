import java.util.Scanner;

public class Lab8 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        StringBuilder b = new StringBuilder("- - - - - - - - -");
        String[] names = {"Player One", "Player Two"};
        int cur = 0, total = 0;
        boolean done = false;
        do {
            System.out.println(b);
            System.out.print(names[cur] + ", where do you want your X? ");
            int n = Integer.parseInt(kb.nextLine().trim());
            if (n < 1 || n > 9 || b.charAt(2 * n - 2) == 'X') {
                System.out.println("Sorry that isnt allowed.");
                continue;
            }
            b.setCharAt(2 * n - 2, 'X');
            total++;
            if (b.indexOf("X X X") >= 0) done = true;
            else cur = 1 - cur;
        } while (!done);
        System.out.println(names[cur] + " is the winner!!");
        System.out.println(b);
        System.out.println("Number of marked squares = " + total);
    }
}
