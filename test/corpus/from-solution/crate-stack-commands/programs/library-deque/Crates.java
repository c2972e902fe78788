import java.util.*;

public class Crates {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Deque<Integer> st = new ArrayDeque<>();
        boolean done = false;
        System.out.println("Crate Stacker");
        while (!done) {
            System.out.println("Enter a command:");
            switch (scan.next()) {
            case "push":
                int v = scan.nextInt();
                if (st.size() >= 4) System.out.println("Overflow - stack is full");
                else { st.push(v);
                    System.out.println("pushed " + v + " onto the stack"); }
                break;
            case "pop":
                if (st.isEmpty()) System.out.println("Underflow - stack is empty");
                else System.out.println("popped " + st.pop() + " off the stack");
                break;
            case "peek":
                if (st.isEmpty()) System.out.println("Stack is empty");
                else System.out.println(st.peek() + " is on top");
                break;
            case "size": System.out.println("size = " + st.size()); break;
            case "show":
                if (st.isEmpty()) System.out.println("Stack is empty");
                else System.out.println("stack = " + st);
                break;
            case "quit": done = true; break;
            default: System.out.println("Command not recognised");
            }
        }
    }
}
