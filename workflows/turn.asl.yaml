Comment: >-
  One turn of a chat. This is the only agent loop. States carry ids and a summary;
  the content is in DynamoDB. Every task is safe to repeat.
QueryLanguage: JSONata
TimeoutSeconds: 1200
StartAt: First look
States:
  First look:
    Type: Task
    Resource: ${FirstLook}
    TimeoutSeconds: 30
    Retry: &retry
      - ErrorEquals: [States.ALL]
        IntervalSeconds: 1
        MaxAttempts: 2
    Catch: &close
      - ErrorEquals: [States.ALL]
        Output: '{% {"ref": $states.input.ref, "error": $states.errorOutput.Error} %}'
        Next: Close
    Next: What next?

  What next?:
    Type: Choice
    Choices:
      - Condition: "{% $count($states.input.calls) > 0 %}"
        Next: Tools
      - Condition: "{% $states.input.step < 0 %}"
        Next: Router
    Default: Close

  Tools:
    Type: Map
    Items: "{% $states.input.calls %}"
    ItemProcessor:
      StartAt: Tool
      States:
        Tool:
          Type: Task
          Resource: arn:aws:states:::lambda:invoke
          Arguments:
            FunctionName: >-
              {% $lookup({"market": "${MarketTools}", "documents": "${DocumentsTools}",
              "light": "${LightTools}"}, $states.input.executor) %}
            Payload: "{% $states.input %}"
          Output: "{% $states.result.Payload %}"
          TimeoutSeconds: 90
          Retry: *retry
          Catch:
            - ErrorEquals: [States.ALL]
              Output: '{% {"tool": $states.input.tool, "error": $states.errorOutput.Error} %}'
              Next: Tool crashed
          End: true
        Tool crashed:
          Comment: The next step finds no result for this call, and carries on without it.
          Type: Pass
          End: true
    Output: '{% {"ref": $states.input.ref, "step": $states.input.step, "results": $states.result} %}'
    Next: Which step?

  Which step?:
    Type: Choice
    Choices:
      - Condition: "{% $states.input.step < 0 %}"
        Next: Router
    Default: Responder

  Router:
    Type: Task
    Resource: ${Router}
    TimeoutSeconds: 900
    Retry: *retry
    Catch: *close
    Next: What next?

  Responder:
    Type: Task
    Resource: ${Responder}
    TimeoutSeconds: 900
    Retry: *retry
    Catch: *close
    Next: What next?

  Close:
    Type: Task
    Resource: ${Closer}
    TimeoutSeconds: 60
    Retry: *retry
    End: true
