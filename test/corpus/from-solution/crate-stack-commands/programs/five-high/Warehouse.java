import java.util.Scanner;
import java.util.Stack;

public class Warehouse {
  public static void main(String[] args) {
    final int MAX = 4;
    Stack<Integer> stack = new Stack<Integer>();
    Scanner input = new Scanner(System.in);
    System.out.print("Command? ");
    String c = input.next();
    while (!c.equals("quit")) {
      if (c.equals("push")) {
        int n = input.nextInt();
        if (stack.size() > MAX) {
          System.out.println("The stack is full");
        } else {
          System.out.println("Pushed " + stack.push(n));
        }
      } else if (c.equals("pop")) {
        System.out.println(stack.empty() ? "The stack is empty" : "Popped " + stack.pop());
      } else if (c.equals("peek")) {
        System.out.println(stack.empty() ? "The stack is empty" : "On top: " + stack.peek());
      } else if (c.equals("size")) {
        System.out.println("Size: " + stack.size());
      } else if (c.equals("show")) {
        if (stack.empty()) System.out.print("The stack is empty");
        for (int i = stack.size() - 1; i >= 0; i--) System.out.print(stack.get(i) + " ");
        System.out.println();
      } else {
        System.out.println("Unknown command");
      }
      System.out.print("Command? ");
      c = input.next();
    }
  }
}
